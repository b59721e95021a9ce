import Foundation

func describe(_ field: ShopField) -> String {
  switch field {
  case .email, .password, .again, .street, .tip, .note, .voucher: "\(field)"
  case .article(let id), .quantity(let id): (id as UUID).uuidString
  case .tag(let id): "tag \(id as Int)"
  case .link(let id): "link \(id as String)"
  }
}

func describe(_ action: ShopNavigation.ReturnAction) -> String {
  switch action {
  case .focus(let field): describe(field)
  case .submit, .dismiss, .stay, .newline, .addRow: "\(action)"
  }
}

func describe(_ label: ShopNavigation.SubmitLabel) -> String {
  switch label {
  case .done, .go, .send, .join, .route, .search, .return, .next, .continue: label.rawValue
  }
}

func describe(_ plan: ShopNavigation.PlanOption, _ delivery: ShopNavigation.DeliveryOption) -> Int {
  switch (plan, delivery) {
  case (.free, .post), (.free, .pickup): 0
  case (.paid, .post), (.paid, .pickup): 1
  }
}

func useNavigation() {
  let id = UUID()
  func make(isNew: Bool) -> ShopNavigation {
    ShopNavigation(
      isNew: isNew, plan: .paid, delivery: .post, isGift: true, items: [id], tags: [7],
      links: ["a"])
  }
  let shop = make(isNew: true)
  precondition(shop.initial == .street && make(isNew: false).initial == nil)
  precondition(shop.chain.prefix(5) == [.email, .password, .again, .street, .article(id)])
  precondition(shop.liveFields.suffix(2) == [.tag(7), .voucher] && shop.isLive(.link("a")))
  precondition(shop.next(after: .link("a")) == .tip && shop.previous(before: .email) == nil)
  precondition(describe(shop.returnAction(for: .quantity(id))) == "addRow")
  precondition(describe(shop.submitLabel(for: .note)) == "return")
  precondition(Set([shop, make(isNew: true), make(isNew: false)]).count == 2)
  precondition(ShopNavigation.PlanOption.allCases.map { describe($0, .post) } == [0, 1])

  let search: any Sendable & Hashable = SearchNavigation()
  precondition((search as? SearchNavigation)?.next(after: .first) == .second)
  precondition(SearchField.allCases == [.first, .second])
}
