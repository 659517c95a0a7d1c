"""Millrace, the arcade game, as a model without a screen."""
