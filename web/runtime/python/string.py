"""What tomllib needs of `string`, whose other parts need `re`."""

digits = "0123456789"
hexdigits = digits + "abcdefABCDEF"
ascii_letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
