"""The panels and drawing helpers that the review, analysis and puzzle screens use."""
