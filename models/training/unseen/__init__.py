"""Designs of boards that training never draws, to measure the reader on."""
