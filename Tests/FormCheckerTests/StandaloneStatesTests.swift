import FormStates
import Testing

/// The machinery that decides conditions, used without a form. The example is that of `Chain`.
struct StandaloneStatesTests {
  @Test func aFieldThatIsPassedBy() {
    let space = StateSpace(budget: 100)
    _ = space.variable(named: "size") { ["small", "medium", "large"] }
    let hasFlat = space.formula(where: space.variable(named: "hasFlat") { ["no", "yes"] }, has: 1)
    let chain = Chain(
      live: [.always, hasFlat, .always], jumps: [2, 2, 3].map { [Chain.Jump(to: $0)] },
      diagram: space.diagram, order: .byUse)
    #expect(chain.arrivals() == [.always, .never, .always])
    #expect(chain.successors(of: 0, among: .always) == [2])

    let witness = Witness(of: space.diagram.and(hasFlat, !chain.arrivals()[1]), in: space)
    #expect(witness.settings.map { "\($0.name)=\($0.value)" } == ["hasFlat=yes"])
  }
}
