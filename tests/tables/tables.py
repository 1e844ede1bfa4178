def columns(frame):
    """Return a table as plain lists, with None for a missing cell."""
    return frame.astype(object).where(frame.notna(), None).to_dict("list")
