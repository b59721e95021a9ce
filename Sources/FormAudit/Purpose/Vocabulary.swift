import FormModel

/// The English nouns that say what a field is for. A noun of two words is written as one.
enum Vocabulary {
  static let wholeUnits: Set<String> = [
    "sat", "sats", "satoshi", "satoshis", "cents", "bytes", "pixels", "milliseconds", "ms", "count",
  ]

  private static let punctuated: Keyboard = TypingTraits.signedNumber.keyboard

  private static let nouns: [(Purpose, String)] = [
    (Purpose(.email), "email emails mail emailaddress emailaddresses mailaddress jid"),
    (
      Purpose(.url),
      "url urls uri website webpage link homepage endpoint webhook webaddress urladdress websiteaddress"
    ),
    (
      Purpose(.host),
      """
      host hostname hostaddress domain domainname subdomain fqdn server serveraddress homeserver \
      instance relay relayaddress proxy proxyaddress broker hosts domains servers siteaddress sni
      """
    ),
    (
      Purpose(.host, keyboard: punctuated),
      "ip ipv ipaddress ipvaddress subnet subnetmask netmask gateway dns"
    ),
    (Purpose(.username), "username user userid login loginname handle"),
    (
      Purpose(.secret),
      """
      password passwd pwd pass passphrase secret token psk mnemonic nsec apikey privatekey secretkey \
      accesskey seedphrase recoveryphrase recoverykey presharedkey streamkey authkey cookie
      """
    ),
    (
      Purpose(.code),
      """
      code passcode id identifier uuid key pubkey npub xpub ssid ssids bssid wifiname captcha \
      captchaanswer hash txid iban slug path regex bucket useragent headername headervalue \
      macaddress walletaddress bitcoinaddress lightningaddress contractaddress sipaddress lnurl invoice \
      fingerprint command arguments json hex paths regexp regularexpression repository repo scheme \
      variable variables bucketname databasename headers cron cronschedule geohash hashtag hashtags shortcode
      """
    ),
    (
      Purpose(.code, keyboard: .numberPad),
      """
      pin pincode otp otpcode totp totpcode totptoken digitcode cvv cvc verificationcode smscode \
      factorcode confirmationcode mfacode facode authenticatorcode
      """
    ),
    (
      Purpose(.wholeNumber),
      """
      port portnumber quantity qty count year years age days hours minutes seconds secs milliseconds \
      timeout retries attempts sats satoshis reps servings cardnumber mtu ttl keepalive \
      sessions logins episode season pages sets month months weeks calories kcal cardno
      """
    ),
    (
      Purpose(.decimal),
      """
      amount price prices cost weight height width distance rate percent percentage fee balance budget \
      salary rating speed total tax income expense payment discount deposit frequency units dose \
      radius volume mileage kg lbs grams km miles fees costs amounts usd eur apr
      """
    ),
    (
      Purpose(.decimal, keyboard: punctuated),
      "latitude longitude altitude offset threshold temperature gain dbm rssi txpower"
    ),
    (
      Purpose(.phone),
      "phone telephone phonenumber phonenumbers telephonenumber mobilenumber contactnumber faxnumber"
    ),
    (Purpose(.personName), "firstname lastname fullname givenname familyname middlename surname"),
    (Purpose(.search), "search query filter keyword keywords"),
    (
      Purpose(.prose),
      """
      name nickname title subject body message description note notes comment label text signature \
      bio about reason caption hint question summary content prompt feedback mailingaddress \
      memo alias streetaddress zipcode postalcode postcode countrycode areacode sourcecode
      """
    ),
  ]

  private static let purposes: [Substring: Purpose] = nouns.reduce(into: [:]) { all, entry in
    for noun in entry.1.split(separator: " ") { all[noun] = entry.0 }
  }

  /// By the noun that a phrase ends in: "email subject" is a subject, and "server port" a port.
  static func purpose(ofPhrase words: [String]) -> Purpose? {
    purposes[words.suffix(2).joined()[...]] ?? words.last.flatMap { purposes[$0[...]] }
  }

  /// By the shape of an example, such as "name@example.com". Nil for words.
  static func purpose(ofExample text: String) -> Purpose? {
    guard let example = text.split(separator: " ").last,
      example.count == text.count || text.lowercased().hasPrefix("e.g")
    else { return nil }
    let parts: [Substring] = example.drop(while: \.isCurrencySymbol).split(separator: ".")
    if String(example).includes("://") { return Purpose(.url) }
    if example.dropFirst().contains("@"), example.first != "@", parts.count > 1 {
      return Purpose(.email)
    }
    if example.first == "+", example.count > 7, example.dropFirst().allSatisfy(\.isNumber) {
      return Purpose(.phone)
    }
    if example == "0" { return Purpose.numberOfAnyKind }
    if !parts.isEmpty, parts.joined().allSatisfy(\.isNumber) {
      let byCount: [Int: Purpose] = [
        1: Purpose(.wholeNumber), 2: Purpose(.decimal), 4: Purpose(.host, keyboard: punctuated),
      ]
      return byCount[parts.count]
    }
    // A path, or groups of hexadecimal digits as in a UUID or a MAC address.
    let groups: [Substring] = example.split { $0 == ":" || $0 == "-" }
    let isPath: Bool = example.contains("/") && (example.first == "/" || example.count < text.count)
    if isPath || (groups.count > 3 && groups.joined().allSatisfy(\.isHexDigit)) {
      return Purpose(.code)
    }
    let isDomain: Bool =
      parts.count > 1 && ["com", "org", "net", "io", "local"].contains(parts.last)
    return isDomain || example.hasPrefix("www.") ? Purpose(.host) : nil
  }
}
