"""Every sentence that the website's scripts show. A script fills in the fields in braces."""


def for_scripts() -> dict[str, str]:
    """Return the sentences, by the keys that the scripts use."""
    return {
        "starting": "Python is starting in your browser. The first time, this takes a while.",
        "running": "Running…",
        "not_loaded": "Python could not be loaded. Check your connection, and try again.",
        "from_disk": "Python cannot start in a page that was opened from a disk. Open the site "
        "from a web server.",
        "too_long": "Your code was stopped after {seconds} seconds. Look for a loop that never "
        "ends. Your text is kept.",
        "crashed": "Python stopped while it ran your code, perhaps for lack of memory. Your text "
        "is kept, and you can try again.",
        "no_library": "{library} is not available here. This page has Python and NumPy only. To "
        "use other libraries, download the notebook.",
        "no_pandas": "This page has no pandas. The data are NumPy arrays, so use NumPy's functions.",
        "no_function": "Your code must define a function called {name}.",
        "no_code": "Not attempted yet. Replace the three dots with your code, and check again.",
        "no_answer": "Not attempted yet. Give your answer, and check again.",
        "no_output": "The code ran, and printed nothing.",
        "start_again": "Replace your code with the starting code?",
        "not_saved": "This browser cannot save your work. Download the notebook before you leave.",
        "not_downloaded": "The notebook could not be fetched. Check your connection, and try again.",
        "progress": "{passed} of {total} passed",
        "part": "Part {number}",
        "results": "Sections found: {count}.",
        "no_results": "Nothing was found. Try fewer words, or another spelling.",
    }
