"""`python -m palehorse`."""

from palehorse.cli.main import main

main()
