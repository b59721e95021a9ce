import SwiftReader

/// A call of one of the app's views or functions, which shows a field for its caller.
struct WrapperUse {
  enum Wrapper {
    case view(AppType)
    case function(Definition)
  }

  let wrapper: Wrapper
  let place: Place
  let arguments: [Argument]
  /// False if a modifier on the call would reach other fields too.
  var showsOneField: Bool = true

  init(of wrapper: Wrapper, with arguments: [Argument], at place: Place) {
    (self.wrapper, self.arguments, self.place) = (wrapper, arguments, place)
  }

  var name: String {
    switch wrapper {
    case .view(let type): type.name
    case .function(let function): function.member.name
    }
  }

  /// The wrapper's code.
  var extents: [Place] {
    switch wrapper {
    case .view(let type): type.extents
    case .function(let function): [function.extent]
    }
  }

  /// The parameters of each way to call the wrapper.
  var signatures: [[Slot]] {
    switch wrapper {
    case .view(let type): type.signatures
    case .function(let function): [function.member.parameters.map(Slot.init)]
    }
  }

  func encloses(_ code: Place) -> Bool { extents.contains { $0.contains(code) } }
}
