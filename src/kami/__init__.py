"""Kami no Jitsu (Clan Wars)."""
