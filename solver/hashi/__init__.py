"""Hashi: join numbered islands with bridges."""
