"""Images, vectors and the lists that go with them."""
