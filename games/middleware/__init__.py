"""What every request passes through. `cardsite/settings.py` has the order."""
