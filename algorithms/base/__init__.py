"""What an algorithm is: its parameters, its model, and the driver that makes a rule steppable."""
