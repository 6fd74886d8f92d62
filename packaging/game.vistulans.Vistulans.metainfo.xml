<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>game.vistulans.Vistulans</id>
  <name>Vistulans</name>
  <summary>Lead a ninth-century Slavic tribe to war</summary>
  <summary xml:lang="pl">Poprowadź słowiańskie plemię z IX wieku na wojnę</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Vistulans developers</developer_name>
  <description>
    <p>
      A real-time strategy game of ninth-century Slavic tribes. Villages raise warriors, apiaries
      make honey for upgrades, and shrines make mana for the gods' spells. Armies walk the roads,
      fight where they meet, and take what they outnumber.
    </p>
    <p xml:lang="pl">
      Strategia czasu rzeczywistego o słowiańskich plemionach z IX wieku. Wsie dają wojów, pasieki
      miód na rozbudowę, a chramy manę na boskie czary. Drużyny maszerują drogami, walczą tam, gdzie
      się spotkają, i zdobywają osady, w których obrońców jest mniej.
    </p>
    <p>
      Play the campaign, a Saga down the river that is different every time, or a skirmish, alone or
      with friends. Every order shows its outcome before you give it, and time can stop while you
      command.
    </p>
    <p xml:lang="pl">
      Rozegraj kampanię, za każdym razem inną Sagę w dół rzeki albo potyczkę, w pojedynkę lub
      z przyjaciółmi. Skutek każdego rozkazu widać, zanim go wydasz, a na czas dowodzenia grę można
      zatrzymać.
    </p>
  </description>
  <launchable type="desktop-id">vistulans.desktop</launchable>
  <provides>
    <binary>vistulans</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">moderate</content_attribute>
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="1.0.0" date="2027-01-04"/>
    <release version="0.1.0" date="2027-01-02"/>
  </releases>
</component>
