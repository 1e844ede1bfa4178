"""The code behind the lessons: one package for each, with its exercises, problems and explorers."""
