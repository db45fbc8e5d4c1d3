def pytest_addoption(parser):
    parser.addoption("--full-matrix", action="store_true", help="Render every screen format, not a pairwise subset.")
