"""One folder for each screen. They reach one another through `app.routes`."""
