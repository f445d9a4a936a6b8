# The examples follow release tags and read repository secrets, so that they work when copied.
# For more safety, pin each action to a commit and keep the keys in an environment.
rules:
  unpinned-uses:
    config:
      policies:
        actions/*: ref-pin
        untilgreen/action: ref-pin
  secrets-outside-env:
    disable: true
