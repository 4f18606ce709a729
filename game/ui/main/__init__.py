"""The loop, the router and what watches over them."""
