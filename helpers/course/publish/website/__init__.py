"""The parts of the website that Sphinx does not make: exercises that run, search and the wheel."""
