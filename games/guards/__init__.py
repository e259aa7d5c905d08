"""What keeps a shared site usable: who is asking, and how much they may ask."""
