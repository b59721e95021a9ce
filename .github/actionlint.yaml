# A label of GitHub's own that actionlint does not know.
self-hosted-runner:
  labels: [xcode-27]
