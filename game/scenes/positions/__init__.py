"""The screens on which any position is set up, to be analysed, played on from, saved or shared."""
