# The page that shows a batch.
gallery.title: "Gallery"
gallery.algorithm: "Algorithm"
gallery.result: "Result"
gallery.scenario: "Scenario"
gallery.failed: "Failed: {name}"
