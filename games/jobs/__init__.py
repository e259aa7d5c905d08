"""Running saved simulations. The database is the record of work; huey is only the doorbell."""
