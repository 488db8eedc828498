<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="isometric" tilewidth="32" tileheight="16" tilecount="255" columns="15">
 <grid orientation="isometric" width="32" height="16"/>
 <image source="isometric.png" width="480" height="272"/>
 <tile id="16" probability="0.16"/>
 <tile id="17" probability="0.16"/>
 <tile id="18" probability="0.16"/>
 <tile id="19" probability="0.16"/>
 <tile id="30">
  <properties>
   <property name="parts" value="deck_x 0 0"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="parts" value="deck_y 0 0"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="parts" value="deck_shadow 0 0"/>
  </properties>
 </tile>
 <tile id="65">
  <animation>
   <frame tileid="65" duration="260"/>
   <frame tileid="135" duration="260"/>
   <frame tileid="140" duration="260"/>
   <frame tileid="145" duration="260"/>
  </animation>
 </tile>
 <tile id="66">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="66" duration="260"/>
   <frame tileid="136" duration="260"/>
   <frame tileid="141" duration="260"/>
   <frame tileid="146" duration="260"/>
  </animation>
 </tile>
 <tile id="67">
  <animation>
   <frame tileid="67" duration="260"/>
   <frame tileid="137" duration="260"/>
   <frame tileid="142" duration="260"/>
   <frame tileid="147" duration="260"/>
  </animation>
 </tile>
 <tile id="68">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="68" duration="260"/>
   <frame tileid="138" duration="260"/>
   <frame tileid="143" duration="260"/>
   <frame tileid="148" duration="260"/>
  </animation>
 </tile>
 <tile id="69">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="69" duration="260"/>
   <frame tileid="139" duration="260"/>
   <frame tileid="144" duration="260"/>
   <frame tileid="149" duration="260"/>
  </animation>
 </tile>
 <tile id="70">
  <properties>
   <property name="parts" value="platform_top 0 0"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="parts" value="platform_top 1 0"/>
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="parts" value="platform_top 2 0"/>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="80" duration="260"/>
   <frame tileid="150" duration="260"/>
   <frame tileid="155" duration="260"/>
   <frame tileid="160" duration="260"/>
  </animation>
 </tile>
 <tile id="81">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="81" duration="260"/>
   <frame tileid="151" duration="260"/>
   <frame tileid="156" duration="260"/>
   <frame tileid="161" duration="260"/>
  </animation>
 </tile>
 <tile id="82">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="82" duration="260"/>
   <frame tileid="152" duration="260"/>
   <frame tileid="157" duration="260"/>
   <frame tileid="162" duration="260"/>
  </animation>
 </tile>
 <tile id="83">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="83" duration="260"/>
   <frame tileid="153" duration="260"/>
   <frame tileid="158" duration="260"/>
   <frame tileid="163" duration="260"/>
  </animation>
 </tile>
 <tile id="84">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="84" duration="260"/>
   <frame tileid="154" duration="260"/>
   <frame tileid="159" duration="260"/>
   <frame tileid="164" duration="260"/>
  </animation>
 </tile>
 <tile id="85">
  <properties>
   <property name="parts" value="platform_top 0 1"/>
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="parts" value="platform_top 1 1"/>
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="parts" value="platform_top 2 1"/>
  </properties>
 </tile>
 <tile id="95">
  <animation>
   <frame tileid="95" duration="260"/>
   <frame tileid="165" duration="260"/>
   <frame tileid="170" duration="260"/>
   <frame tileid="175" duration="260"/>
  </animation>
 </tile>
 <tile id="96">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="96" duration="260"/>
   <frame tileid="166" duration="260"/>
   <frame tileid="171" duration="260"/>
   <frame tileid="176" duration="260"/>
  </animation>
 </tile>
 <tile id="97">
  <animation>
   <frame tileid="97" duration="260"/>
   <frame tileid="167" duration="260"/>
   <frame tileid="172" duration="260"/>
   <frame tileid="177" duration="260"/>
  </animation>
 </tile>
 <tile id="98">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="98" duration="260"/>
   <frame tileid="168" duration="260"/>
   <frame tileid="173" duration="260"/>
   <frame tileid="178" duration="260"/>
  </animation>
 </tile>
 <tile id="99">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="99" duration="260"/>
   <frame tileid="169" duration="260"/>
   <frame tileid="174" duration="260"/>
   <frame tileid="179" duration="260"/>
  </animation>
 </tile>
 <tile id="100">
  <properties>
   <property name="parts" value="platform_top 0 2"/>
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="parts" value="platform_top 1 2"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="parts" value="platform_top 2 2"/>
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="110" duration="260"/>
   <frame tileid="180" duration="260"/>
   <frame tileid="185" duration="260"/>
   <frame tileid="190" duration="260"/>
  </animation>
 </tile>
 <tile id="111">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="111" duration="260"/>
   <frame tileid="181" duration="260"/>
   <frame tileid="186" duration="260"/>
   <frame tileid="191" duration="260"/>
  </animation>
 </tile>
 <tile id="112">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="112" duration="260"/>
   <frame tileid="182" duration="260"/>
   <frame tileid="187" duration="260"/>
   <frame tileid="192" duration="260"/>
  </animation>
 </tile>
 <tile id="120">
  <properties>
   <property name="density" type="float" value="0.5"/>
   <property name="name" value="Sparse grass"/>
   <property name="scatter" value="124 125 125"/>
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="density" type="float" value="3"/>
   <property name="name" value="Thick grass"/>
   <property name="scatter" value="126 124 128 125 126"/>
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="density" type="float" value="2.5"/>
   <property name="name" value="Flowers"/>
   <property name="scatter" value="129 131 130 127 124 125"/>
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="density" type="float" value="1"/>
   <property name="name" value="Bushes"/>
   <property name="scatter" value="128 132 126 133 132"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="Ground" type="corner" tile="-1">
   <wangcolor name="Grass" color="#5aa04a" tile="0" probability="1"/>
   <wangcolor name="Dirt" color="#d4b077" tile="21" probability="1"/>
   <wangcolor name="Cobbles" color="#babcbb" tile="26" probability="1"/>
   <wangcolor name="Long grass" color="#478a47" tile="76" probability="1"/>
   <wangcolor name="Water" color="#3a8cc6" tile="81" probability="1"/>
   <wangcolor name="Ballast" color="#9b9fa9" tile="211" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="6" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="7" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="8" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="9" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="10" wangid="0,1,0,3,0,1,0,1"/>
   <wangtile tileid="11" wangid="0,1,0,3,0,3,0,1"/>
   <wangtile tileid="12" wangid="0,1,0,1,0,3,0,1"/>
   <wangtile tileid="13" wangid="0,3,0,1,0,3,0,3"/>
   <wangtile tileid="14" wangid="0,3,0,3,0,1,0,3"/>
   <wangtile tileid="15" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="16" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="17" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="18" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="19" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="20" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="21" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="22" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="23" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="24" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="25" wangid="0,3,0,3,0,1,0,1"/>
   <wangtile tileid="26" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="27" wangid="0,1,0,1,0,3,0,3"/>
   <wangtile tileid="28" wangid="0,1,0,3,0,3,0,3"/>
   <wangtile tileid="29" wangid="0,3,0,3,0,3,0,1"/>
   <wangtile tileid="35" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="36" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="37" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="38" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="39" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="40" wangid="0,3,0,1,0,1,0,1"/>
   <wangtile tileid="41" wangid="0,3,0,1,0,1,0,3"/>
   <wangtile tileid="42" wangid="0,1,0,1,0,1,0,3"/>
   <wangtile tileid="43" wangid="0,1,0,3,0,1,0,3"/>
   <wangtile tileid="44" wangid="0,3,0,1,0,3,0,1"/>
   <wangtile tileid="50" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="51" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="52" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="55" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="56" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="57" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="60" wangid="0,1,0,4,0,1,0,1"/>
   <wangtile tileid="61" wangid="0,1,0,4,0,4,0,1"/>
   <wangtile tileid="62" wangid="0,1,0,1,0,4,0,1"/>
   <wangtile tileid="63" wangid="0,4,0,1,0,4,0,4"/>
   <wangtile tileid="64" wangid="0,4,0,4,0,1,0,4"/>
   <wangtile tileid="65" wangid="0,1,0,5,0,1,0,1"/>
   <wangtile tileid="66" wangid="0,1,0,5,0,5,0,1"/>
   <wangtile tileid="67" wangid="0,1,0,1,0,5,0,1"/>
   <wangtile tileid="68" wangid="0,5,0,1,0,5,0,5"/>
   <wangtile tileid="69" wangid="0,5,0,5,0,1,0,5"/>
   <wangtile tileid="75" wangid="0,4,0,4,0,1,0,1"/>
   <wangtile tileid="76" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="77" wangid="0,1,0,1,0,4,0,4"/>
   <wangtile tileid="78" wangid="0,1,0,4,0,4,0,4"/>
   <wangtile tileid="79" wangid="0,4,0,4,0,4,0,1"/>
   <wangtile tileid="80" wangid="0,5,0,5,0,1,0,1"/>
   <wangtile tileid="81" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="82" wangid="0,1,0,1,0,5,0,5"/>
   <wangtile tileid="83" wangid="0,1,0,5,0,5,0,5"/>
   <wangtile tileid="84" wangid="0,5,0,5,0,5,0,1"/>
   <wangtile tileid="90" wangid="0,4,0,1,0,1,0,1"/>
   <wangtile tileid="91" wangid="0,4,0,1,0,1,0,4"/>
   <wangtile tileid="92" wangid="0,1,0,1,0,1,0,4"/>
   <wangtile tileid="93" wangid="0,1,0,4,0,1,0,4"/>
   <wangtile tileid="94" wangid="0,4,0,1,0,4,0,1"/>
   <wangtile tileid="95" wangid="0,5,0,1,0,1,0,1"/>
   <wangtile tileid="96" wangid="0,5,0,1,0,1,0,5"/>
   <wangtile tileid="97" wangid="0,1,0,1,0,1,0,5"/>
   <wangtile tileid="98" wangid="0,1,0,5,0,1,0,5"/>
   <wangtile tileid="99" wangid="0,5,0,1,0,5,0,1"/>
   <wangtile tileid="105" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="106" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="107" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="110" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="111" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="112" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="195" wangid="0,1,0,6,0,1,0,1"/>
   <wangtile tileid="196" wangid="0,1,0,6,0,6,0,1"/>
   <wangtile tileid="197" wangid="0,1,0,1,0,6,0,1"/>
   <wangtile tileid="198" wangid="0,6,0,1,0,6,0,6"/>
   <wangtile tileid="199" wangid="0,6,0,6,0,1,0,6"/>
   <wangtile tileid="210" wangid="0,6,0,6,0,1,0,1"/>
   <wangtile tileid="211" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="212" wangid="0,1,0,1,0,6,0,6"/>
   <wangtile tileid="213" wangid="0,1,0,6,0,6,0,6"/>
   <wangtile tileid="214" wangid="0,6,0,6,0,6,0,1"/>
   <wangtile tileid="225" wangid="0,6,0,1,0,1,0,1"/>
   <wangtile tileid="226" wangid="0,6,0,1,0,1,0,6"/>
   <wangtile tileid="227" wangid="0,1,0,1,0,1,0,6"/>
   <wangtile tileid="228" wangid="0,1,0,6,0,1,0,6"/>
   <wangtile tileid="229" wangid="0,6,0,1,0,6,0,1"/>
   <wangtile tileid="240" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="241" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="242" wangid="0,6,0,6,0,6,0,6"/>
  </wangset>
 </wangsets>
</tileset>
