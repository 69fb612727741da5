"""`python -m scorepad`."""

from scorepad.cli import main

if __name__ == "__main__":
    main(prog_name="python -m scorepad")
