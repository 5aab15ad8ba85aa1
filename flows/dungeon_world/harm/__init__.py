"""Damage, healing, debilities and death."""
