"""Running the command line in this process."""

from palehorse.cli import main


def palehorse(monkeypatch, capsys, *words):
    """The exit status, with what was printed or, on failure, the complaint."""
    monkeypatch.setattr("sys.argv", ["palehorse", *words])
    try:
        main.main()
    except SystemExit as stop:
        return stop.code, capsys.readouterr().err
    return 0, capsys.readouterr().out
