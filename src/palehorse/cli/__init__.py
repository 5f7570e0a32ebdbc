"""The `palehorse` command. Each subcommand imports its libraries only when it runs."""
