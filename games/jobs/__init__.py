"""Running saved simulations. The database is the record of work; huey runs the threads."""
