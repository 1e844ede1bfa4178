"""The kernel that every notebook of the course names."""

KERNEL = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}
