"""The screens of Micro Space Empire."""
