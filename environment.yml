# The same course for conda users. A test keeps this list in step with pyproject.toml.
name: linreg-course
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - chardet>=7.3
  - ipython>=8.0
  - jupyter_client>=8.0
  - jupyterlab>=4.4
  - matplotlib-base>=3.10
  - nbclient>=0.10
  - nbformat>=5.10
  - numpy>=2.0
  - pandas>=3.0
  - python-calamine>=0.4
  - pyzmq>=25.0
  - scikit-learn>=1.6
  - scipy>=1.14
  - seaborn-base>=0.13.2
  - statsmodels>=0.14.5
  - vl-convert-python>=1.8
  # Slides and website
  - beautifulsoup4>=4.12
  - fonttools>=4.40
  - jinja2>=3.1
  - markdown-it-py>=3.0
  - mdit-py-plugins>=0.4
  - myst-nb>=1.2
  - pygments>=2.17
  - sphinx>=8.0
  - sphinx-book-theme>=1.1
  # Tests
  - hypothesis>=6.100
  - nbval>=0.11
  - openpyxl>=3.1
  - polars>=1.0
  - psutil>=5.9
  - pytest>=8.0
  - pytest-xdist>=3.6
  - pyyaml>=6.0
  - pip
  - pip:
      - axe-playwright-python>=0.1.4
      - jupyterlab-slideshow>=0.3
      - noto-cjk-sans-jp-regular>=0.0.1
      - playwright>=1.48
      - sphinx-mathjax-offline>=0.0.2
      - sphinx-revealjs>=3.0
      - -e .
