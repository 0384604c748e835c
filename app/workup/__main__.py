"""`python -m workup`."""

from workup.cli import main

if __name__ == "__main__":
    main()
