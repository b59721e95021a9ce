# For XcodeGen. This file has never been run.
name: Device
options:
  bundleIdPrefix: com.example.formc
  deploymentTarget: { iOS: "17.0" }
  fileTypes:
    form: { buildPhase: sources }
packages:
  formc: { path: ../.. }
settings:
  base:
    GENERATE_INFOPLIST_FILE: YES
    SWIFT_VERSION: "6.0"
targets:
  Device:
    type: application
    platform: iOS
    sources:
      - ../../Specs
      - Screens
      - App/DeviceApp.swift
      - { path: App/formc.json, buildPhase: sources }
    buildToolPlugins:
      - { plugin: FormcBuildPlugin, package: formc }
    # Those of a new project in Xcode 26.
    settings:
      INFOPLIST_KEY_UILaunchScreen_Generation: YES
      SWIFT_APPROACHABLE_CONCURRENCY: YES
      SWIFT_DEFAULT_ACTOR_ISOLATION: MainActor
      SWIFT_TREAT_WARNINGS_AS_ERRORS: YES
      SWIFT_UPCOMING_FEATURE_MEMBER_IMPORT_VISIBILITY: YES
    scheme:
      testTargets: [DeviceTests]
  DeviceTests:
    type: bundle.ui-testing
    platform: iOS
    sources: [Screens/Setup.swift, Steps, UITests]
    dependencies:
      - target: Device
