"""The failure that the command reports in one line."""


class CourseError(Exception):
    """Something that the user can put right. The message says what, and how."""
