"""The course in another language, made from the English lessons and gettext catalogues."""
