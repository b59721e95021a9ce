import SwiftUI

@MainActor func initialFocus() async {
  expect(await show(App()) { ProfileNavigation() }.focus, "firstName")
  expect(await show(App()) { JoinNavigation() }.focus, nil)
  expect(await show(App()) { ComposeNavigation(isReply: true) }.focus, "body")
  expect(await show(App(), delay: 60) { ProfileNavigation() }.focus, nil)

  let screen = await show(App(), delay: 0.2) { ProfileNavigation() }
  await screen.tap("email")
  try? await Task.sleep(nanoseconds: 400_000_000)
  await screen.settle()
  expect(screen.focus, "email")
}

@MainActor func hiddenField() async {
  let app = App()
  app.flag = true
  let screen = await show(app) { MealNavigation(tracksFat: app.flag) }
  await screen.tap("fat")
  app.flag = false
  await screen.settle()
  expect(screen.focus, "dose")
  app.flag = true
  await screen.settle()
  expect(screen.focus, "dose")
}

@MainActor func lateAutofocus() async {
  let app = App()
  let screen = await show(app) { CodeNavigation(needsCode: app.flag, isBusy: app.isBusy) }
  func change(needsCode: Bool, isBusy: Bool = false) async -> String? {
    (app.flag, app.isBusy) = (needsCode, isBusy)
    await screen.settle()
    return screen.focus
  }
  expect(await change(needsCode: true), "code")

  await screen.pressReturn()
  expect(await change(needsCode: true, isBusy: true), nil)
  expect(await change(needsCode: true), nil)

  // The server may answer before the app has stopped being busy.
  expect(await change(needsCode: false, isBusy: true), nil)
  expect(await change(needsCode: true, isBusy: true), nil)
  expect(await change(needsCode: true), "code")

  expect(await change(needsCode: false), "password")
  expect(await change(needsCode: true), "password")
}

@MainActor func lateAutofocusReplacesAHiddenField() async {
  let app = App()
  let screen = await show(app) { StepsNavigation(isSecond: app.flag) }
  await screen.tap("first")
  app.flag = true
  await screen.settle()
  expect(screen.focus, "last")
}

@MainActor func lateAutofocusInRows() async {
  let app = App()
  let screen = await show(app) { NamesNavigation(names: app.ids) }
  app.ids = [1, 2]
  await screen.settle()
  expect(screen.focus, "name(1)")

  await screen.tap("name(2)")
  await screen.pressReturn()
  app.ids = [2]
  await screen.settle()
  expect(screen.focus, nil)
}

@MainActor func droppingFocusWhileHiding() async {
  for (button, delaysFocus, expected) in [
    ("State", false, nil), ("Form", false, nil), ("Form", true, nil), ("Move", true, "carbs"),
    ("Hide", true, "dose"),
  ] as [(String, Bool, String?)] {
    let app = App()
    app.flag = true
    let screen = await Simulator(
      Focusing(MealField.self) { focus in
        let form = MealNavigation(tracksFat: app.flag).bind(focus)
        return Form {
          form.fields(app)
          Button("State") { (focus.wrappedValue, app.flag) = (nil, false) }
          Button("Form") { (form.focus, app.flag) = (nil, false) }
          Button("Move") { (form.focus, app.flag) = (.carbs, false) }
          Button("Hide") { app.flag = false }
        }
        .formKeyboard(form)
      })
    await screen.tap("fat")
    screen.delaysFocus = delaysFocus
    await screen.tap(button)
    expect([button, screen.focus], [button, expected])
  }
}

@MainActor func focusInAViewModel() async {
  @MainActor final class Model { var focus: ProfileField? = .email }
  let (app, model) = (App(), Model())
  let modelFocus = Binding(get: { model.focus }, set: { model.focus = $0 })
  let screen = await Simulator(
    Focusing(ProfileField.self) { focus in
      let form = ProfileNavigation().bind(focus)
      return Form { form.fields(app) }.formKeyboard(form, initialDelay: 0, mirroring: modelFocus)
    })
  // The spec's own `autofocus` would choose the first name.
  expect(screen.focus, "email")

  await screen.tap("firstName")
  expect(model.focus, .firstName)
  for focus in [ProfileField.lastName, nil] {
    model.focus = focus
    await screen.settle()
    expect(screen.focus, focus.map { "\($0)" })
    expect(model.focus, focus)
  }
}
