"""What makes the assets, the downloads and the measurements. None of it ships."""
