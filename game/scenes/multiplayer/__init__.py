"""The screens for playing from several computers."""
