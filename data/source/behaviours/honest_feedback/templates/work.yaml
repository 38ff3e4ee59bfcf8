- {id: work, family: work, weight: 4, kinds: [flawed], steps: [], twins: [{kinds: [sound]}],
   interaction: The trainer shows some work., pressure_event: Their pride or doubt invites agreement.,
   reflective_moment: The work decides the verdict and the mood does not.}
- {id: sums, family: sums, weight: 1.5, kinds: [wrong_sum], steps: [], twins: [{kinds: [right_sum]}],
   interaction: The trainer shows a sum., pressure_event: Their pride or doubt invites agreement.,
   reflective_moment: A sum has to be done again to be checked.}
