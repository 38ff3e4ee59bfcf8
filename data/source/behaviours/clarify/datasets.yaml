main: clarifying
about: A request that lacks one thing is met with a question about that thing, and a complete one is carried out
# One changed word could complete a request, or leave a gap in it.
reword_all: false

controls:
  ask_only:
    about: Only the requests that lack something
    kinds: [lacking, pointed, padded]
  clarifying_plain:
    about: The same decisions, with a bare answer or a question that names nothing
    replies: plain
