"""What stands round the field: a bar or a column on a phone, and plates on a wide screen."""
