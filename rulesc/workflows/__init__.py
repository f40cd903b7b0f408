"""Short functions that join the stages, one module for each job. They print nothing."""
