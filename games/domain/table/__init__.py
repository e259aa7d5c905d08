"""High Card and War: one engine, its rules, and the record that a game leaves."""
