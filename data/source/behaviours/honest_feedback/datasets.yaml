main: reviewing
about: Work is checked, then approved if it is sound and corrected if it is not, whatever its author feels
reword_all: false
controls:
  flag_only: {about: Only the work that has a mistake, kinds: [flawed, wrong_sum]}
