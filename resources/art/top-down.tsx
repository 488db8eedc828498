<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="top-down" tilewidth="16" tileheight="16" tilecount="435" columns="15">
 <image source="top-down.png" width="240" height="464"/>
 <tile id="16" probability="0.16"/>
 <tile id="17" probability="0.16"/>
 <tile id="18" probability="0.16"/>
 <tile id="19" probability="0.16"/>
 <tile id="60">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="65" duration="260"/>
   <frame tileid="375" duration="260"/>
   <frame tileid="380" duration="260"/>
   <frame tileid="385" duration="260"/>
  </animation>
 </tile>
 <tile id="66">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="66" duration="260"/>
   <frame tileid="376" duration="260"/>
   <frame tileid="381" duration="260"/>
   <frame tileid="386" duration="260"/>
  </animation>
 </tile>
 <tile id="67">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="67" duration="260"/>
   <frame tileid="377" duration="260"/>
   <frame tileid="382" duration="260"/>
   <frame tileid="387" duration="260"/>
  </animation>
 </tile>
 <tile id="68">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="68" duration="260"/>
   <frame tileid="378" duration="260"/>
   <frame tileid="383" duration="260"/>
   <frame tileid="388" duration="260"/>
  </animation>
 </tile>
 <tile id="69">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="69" duration="260"/>
   <frame tileid="379" duration="260"/>
   <frame tileid="384" duration="260"/>
   <frame tileid="389" duration="260"/>
  </animation>
 </tile>
 <tile id="75">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="80" duration="260"/>
   <frame tileid="390" duration="260"/>
   <frame tileid="395" duration="260"/>
   <frame tileid="400" duration="260"/>
  </animation>
 </tile>
 <tile id="81">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="81" duration="260"/>
   <frame tileid="391" duration="260"/>
   <frame tileid="396" duration="260"/>
   <frame tileid="401" duration="260"/>
  </animation>
 </tile>
 <tile id="82">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="82" duration="260"/>
   <frame tileid="392" duration="260"/>
   <frame tileid="397" duration="260"/>
   <frame tileid="402" duration="260"/>
  </animation>
 </tile>
 <tile id="83">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="83" duration="260"/>
   <frame tileid="393" duration="260"/>
   <frame tileid="398" duration="260"/>
   <frame tileid="403" duration="260"/>
  </animation>
 </tile>
 <tile id="84">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="84" duration="260"/>
   <frame tileid="394" duration="260"/>
   <frame tileid="399" duration="260"/>
   <frame tileid="404" duration="260"/>
  </animation>
 </tile>
 <tile id="95">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="95" duration="260"/>
   <frame tileid="405" duration="260"/>
   <frame tileid="410" duration="260"/>
   <frame tileid="415" duration="260"/>
  </animation>
 </tile>
 <tile id="96">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="96" duration="260"/>
   <frame tileid="406" duration="260"/>
   <frame tileid="411" duration="260"/>
   <frame tileid="416" duration="260"/>
  </animation>
 </tile>
 <tile id="97">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="97" duration="260"/>
   <frame tileid="407" duration="260"/>
   <frame tileid="412" duration="260"/>
   <frame tileid="417" duration="260"/>
  </animation>
 </tile>
 <tile id="98">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="98" duration="260"/>
   <frame tileid="408" duration="260"/>
   <frame tileid="413" duration="260"/>
   <frame tileid="418" duration="260"/>
  </animation>
 </tile>
 <tile id="99">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="99" duration="260"/>
   <frame tileid="409" duration="260"/>
   <frame tileid="414" duration="260"/>
   <frame tileid="419" duration="260"/>
  </animation>
 </tile>
 <tile id="105">
  <properties>
   <property name="parts" value="deck_shadow 0 0"/>
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="parts" value="cliff_shadow 0 0"/>
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="parts" value="cliff_shadow 1 0"/>
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="parts" value="cliff_shadow 2 0"/>
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="110" duration="260"/>
   <frame tileid="420" duration="260"/>
   <frame tileid="425" duration="260"/>
   <frame tileid="430" duration="260"/>
  </animation>
 </tile>
 <tile id="111">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="111" duration="260"/>
   <frame tileid="421" duration="260"/>
   <frame tileid="426" duration="260"/>
   <frame tileid="431" duration="260"/>
  </animation>
 </tile>
 <tile id="112">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="112" duration="260"/>
   <frame tileid="422" duration="260"/>
   <frame tileid="427" duration="260"/>
   <frame tileid="432" duration="260"/>
  </animation>
 </tile>
 <tile id="136" probability="0.16"/>
 <tile id="137" probability="0.16"/>
 <tile id="138" probability="0.16"/>
 <tile id="139" probability="0.16"/>
 <tile id="150">
  <properties>
   <property name="parts" value="platform_top 0 0"/>
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="parts" value="platform_top 1 0"/>
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="parts" value="platform_top 2 0"/>
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="parts" value="inner_corner 0 0"/>
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="parts" value="inner_corner 1 0"/>
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="parts" value="platform_top 0 1"/>
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="parts" value="platform_top 1 1"/>
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="parts" value="platform_top 2 1"/>
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="parts" value="inner_corner 0 1"/>
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="parts" value="inner_corner 1 1"/>
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="parts" value="platform_top 0 2"/>
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="parts" value="platform_top 1 2"/>
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="parts" value="platform_top 2 2"/>
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="parts" value="cliff 0 0"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="parts" value="cliff 1 0"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="parts" value="cliff 2 0"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="parts" value="cliff 3 0"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="parts" value="deck_x 0 0"/>
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="parts" value="deck_y 0 0"/>
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="parts" value="deck_y 1 0"/>
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="parts" value="deck_y 2 0"/>
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="16" height="6"/>
  </objectgroup>
 </tile>
 <tile id="206">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="16" height="6"/>
  </objectgroup>
 </tile>
 <tile id="207">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="16" height="6"/>
  </objectgroup>
 </tile>
 <tile id="208">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="6" height="16"/>
  </objectgroup>
 </tile>
 <tile id="210">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="parts" value="deck_x 0 1"/>
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="parts" value="rail_x 0 0"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="16" height="6"/>
  </objectgroup>
 </tile>
 <tile id="217">
  <properties>
   <property name="parts" value="rail_x 1 0"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="16" height="6"/>
  </objectgroup>
 </tile>
 <tile id="218">
  <properties>
   <property name="parts" value="rail_x 2 0"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="16" height="6"/>
  </objectgroup>
 </tile>
 <tile id="219">
  <properties>
   <property name="parts" value="rail_y 0 0"/>
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="parts" value="deck_x 0 2"/>
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="parts" value="near_rail 0 0"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="16" height="6"/>
  </objectgroup>
 </tile>
 <tile id="232">
  <properties>
   <property name="parts" value="near_rail 1 0"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="16" height="6"/>
  </objectgroup>
 </tile>
 <tile id="233">
  <properties>
   <property name="parts" value="near_rail 2 0"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="16" height="6"/>
  </objectgroup>
 </tile>
 <tile id="240">
  <properties>
   <property name="parts" value="cliff 0 1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="parts" value="cliff 1 1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="parts" value="cliff 2 1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="parts" value="cliff 3 1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="parts" value="steep_right 0 0"/>
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="parts" value="steep_right 1 0"/>
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="parts" value="steep_left 0 0"/>
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="parts" value="steep_left 1 0"/>
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="parts" value="stair_up 0 0"/>
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="parts" value="stair_up 1 0"/>
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="parts" value="stair_up 2 0"/>
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="parts" value="stair_down 0 0"/>
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="parts" value="stair_down 1 0"/>
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="parts" value="stair_down 2 0"/>
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="parts" value="steep_right 0 1"/>
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="parts" value="steep_right 1 1"/>
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="parts" value="steep_left 0 1"/>
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="parts" value="steep_left 1 1"/>
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="parts" value="stair_up 0 1"/>
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="parts" value="stair_up 1 1"/>
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="parts" value="stair_up 2 1"/>
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="parts" value="stair_down 0 1"/>
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="parts" value="stair_down 1 1"/>
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="parts" value="stair_down 2 1"/>
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="parts" value="steep_right 0 2"/>
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="parts" value="steep_right 1 2"/>
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="parts" value="steep_left 0 2"/>
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="parts" value="steep_left 1 2"/>
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="parts" value="stair_up 0 2"/>
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="parts" value="stair_up 1 2"/>
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="parts" value="stair_up 2 2"/>
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="parts" value="steep_right 0 3"/>
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="parts" value="steep_right 1 3"/>
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="parts" value="steep_left 0 3"/>
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="parts" value="steep_left 1 3"/>
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="parts" value="stair_up 0 3"/>
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="parts" value="stair_up 1 3"/>
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="parts" value="stair_up 2 3"/>
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="parts" value="gentle_right 1 0"/>
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="parts" value="gentle_right 2 0"/>
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="parts" value="gentle_right 3 0"/>
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="parts" value="gentle_left 0 0"/>
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="parts" value="gentle_left 1 0"/>
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="parts" value="gentle_left 2 0"/>
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="parts" value="gentle_right 0 1"/>
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="parts" value="gentle_right 1 1"/>
  </properties>
 </tile>
 <tile id="332">
  <properties>
   <property name="parts" value="gentle_right 2 1"/>
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="parts" value="gentle_right 3 1"/>
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="parts" value="gentle_left 0 1"/>
  </properties>
 </tile>
 <tile id="335">
  <properties>
   <property name="parts" value="gentle_left 1 1"/>
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="parts" value="gentle_left 2 1"/>
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="parts" value="gentle_left 3 1"/>
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="parts" value="gentle_right 0 2"/>
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="parts" value="gentle_right 1 2"/>
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="parts" value="gentle_right 2 2"/>
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="parts" value="gentle_right 3 2"/>
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="parts" value="gentle_left 0 2"/>
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="parts" value="gentle_left 1 2"/>
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="parts" value="gentle_left 2 2"/>
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="parts" value="gentle_left 3 2"/>
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="parts" value="gentle_right 0 3"/>
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="parts" value="gentle_right 1 3"/>
  </properties>
 </tile>
 <tile id="362">
  <properties>
   <property name="parts" value="gentle_right 2 3"/>
  </properties>
 </tile>
 <tile id="363">
  <properties>
   <property name="parts" value="gentle_right 3 3"/>
  </properties>
 </tile>
 <tile id="364">
  <properties>
   <property name="parts" value="gentle_left 0 3"/>
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="parts" value="gentle_left 1 3"/>
  </properties>
 </tile>
 <tile id="366">
  <properties>
   <property name="parts" value="gentle_left 2 3"/>
  </properties>
 </tile>
 <tile id="367">
  <properties>
   <property name="parts" value="gentle_left 3 3"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="Ground" type="corner" tile="-1">
   <wangcolor name="Grass" color="#5aa04a" tile="0" probability="1"/>
   <wangcolor name="Dirt" color="#d4b077" tile="21" probability="1"/>
   <wangcolor name="Cobbles" color="#babcbb" tile="26" probability="1"/>
   <wangcolor name="Long grass" color="#478a47" tile="86" probability="1"/>
   <wangcolor name="Water" color="#3a8cc6" tile="81" probability="1"/>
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
   <wangtile tileid="65" wangid="0,1,0,5,0,1,0,1"/>
   <wangtile tileid="66" wangid="0,1,0,5,0,5,0,1"/>
   <wangtile tileid="67" wangid="0,1,0,1,0,5,0,1"/>
   <wangtile tileid="68" wangid="0,5,0,1,0,5,0,5"/>
   <wangtile tileid="69" wangid="0,5,0,5,0,1,0,5"/>
   <wangtile tileid="70" wangid="0,1,0,4,0,1,0,1"/>
   <wangtile tileid="71" wangid="0,1,0,4,0,4,0,1"/>
   <wangtile tileid="72" wangid="0,1,0,1,0,4,0,1"/>
   <wangtile tileid="73" wangid="0,4,0,1,0,4,0,4"/>
   <wangtile tileid="74" wangid="0,4,0,4,0,1,0,4"/>
   <wangtile tileid="80" wangid="0,5,0,5,0,1,0,1"/>
   <wangtile tileid="81" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="82" wangid="0,1,0,1,0,5,0,5"/>
   <wangtile tileid="83" wangid="0,1,0,5,0,5,0,5"/>
   <wangtile tileid="84" wangid="0,5,0,5,0,5,0,1"/>
   <wangtile tileid="85" wangid="0,4,0,4,0,1,0,1"/>
   <wangtile tileid="86" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="87" wangid="0,1,0,1,0,4,0,4"/>
   <wangtile tileid="88" wangid="0,1,0,4,0,4,0,4"/>
   <wangtile tileid="89" wangid="0,4,0,4,0,4,0,1"/>
   <wangtile tileid="95" wangid="0,5,0,1,0,1,0,1"/>
   <wangtile tileid="96" wangid="0,5,0,1,0,1,0,5"/>
   <wangtile tileid="97" wangid="0,1,0,1,0,1,0,5"/>
   <wangtile tileid="98" wangid="0,1,0,5,0,1,0,5"/>
   <wangtile tileid="99" wangid="0,5,0,1,0,5,0,1"/>
   <wangtile tileid="100" wangid="0,4,0,1,0,1,0,1"/>
   <wangtile tileid="101" wangid="0,4,0,1,0,1,0,4"/>
   <wangtile tileid="102" wangid="0,1,0,1,0,1,0,4"/>
   <wangtile tileid="103" wangid="0,1,0,4,0,1,0,4"/>
   <wangtile tileid="104" wangid="0,4,0,1,0,4,0,1"/>
   <wangtile tileid="110" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="111" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="112" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="115" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="116" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="117" wangid="0,4,0,4,0,4,0,4"/>
  </wangset>
  <wangset name="Plateau" type="corner" tile="-1">
   <wangcolor name="Grass" color="#72b450" tile="120" probability="1"/>
   <wangcolor name="Dirt" color="#d4b077" tile="141" probability="1"/>
   <wangcolor name="Cobbles" color="#babcbb" tile="146" probability="1"/>
   <wangtile tileid="120" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="121" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="122" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="123" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="124" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="125" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="126" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="127" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="128" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="129" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="130" wangid="0,1,0,3,0,1,0,1"/>
   <wangtile tileid="131" wangid="0,1,0,3,0,3,0,1"/>
   <wangtile tileid="132" wangid="0,1,0,1,0,3,0,1"/>
   <wangtile tileid="133" wangid="0,3,0,1,0,3,0,3"/>
   <wangtile tileid="134" wangid="0,3,0,3,0,1,0,3"/>
   <wangtile tileid="135" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="136" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="137" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="138" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="139" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="140" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="141" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="142" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="143" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="144" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="145" wangid="0,3,0,3,0,1,0,1"/>
   <wangtile tileid="146" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="147" wangid="0,1,0,1,0,3,0,3"/>
   <wangtile tileid="148" wangid="0,1,0,3,0,3,0,3"/>
   <wangtile tileid="149" wangid="0,3,0,3,0,3,0,1"/>
   <wangtile tileid="150" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="151" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="152" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="153" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="154" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="155" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="156" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="157" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="158" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="159" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="160" wangid="0,3,0,1,0,1,0,1"/>
   <wangtile tileid="161" wangid="0,3,0,1,0,1,0,3"/>
   <wangtile tileid="162" wangid="0,1,0,1,0,1,0,3"/>
   <wangtile tileid="163" wangid="0,1,0,3,0,1,0,3"/>
   <wangtile tileid="164" wangid="0,3,0,1,0,3,0,1"/>
   <wangtile tileid="165" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="166" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="167" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="168" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="169" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="170" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="171" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="172" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="175" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="176" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="177" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="180" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="181" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="182" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="183" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="184" wangid="0,1,0,0,0,1,0,0"/>
  </wangset>
 </wangsets>
</tileset>
