"""All that is kept between runs. It listens to a host, and a host has never heard of it."""
