"""What an audience sees: decks, live slides and the website."""
