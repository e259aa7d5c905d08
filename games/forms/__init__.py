"""The forms. They gather text and hand it to the domain, which does all the checking."""
