"""The tests. They mirror games/, with browser/ for the whole site and project/ for its set-up."""
